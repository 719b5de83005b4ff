# Names of commands and options: lower case, no spaces.
name-solve = resolver
name-post = publicar
name-generate = gerar
name-help = ajuda
name-grid = grade
name-file = arquivo
name-size = tamanho
name-box = caixa
name-alphabet = alfabeto
name-classic = clássico
name-number = número
name-difficulty = dificuldade
name-symmetry = simetria
name-minimal = mínimo
menu-solve = Resolver sudoku

# Their descriptions: at most 100 characters.
about-solve = Confere um sudoku e mostra a solução só para você
about-post = Mostra um sudoku no canal, sem a solução
about-generate = Cria um sudoku aleatório com solução única
about-help = O que este bot sabe fazer
about-grid = A grade como texto ou link; omita para usar um formulário
about-file = Uma captura de tela, foto ou arquivo de texto com a grade
about-grid-size = O tamanho da grade, se houver dúvida
about-box = As linhas e colunas de uma caixa, como 2x3
about-alphabet = Os símbolos da grade, se houver dúvida
about-classic = Lê como um sudoku clássico, mesmo que pareça uma variante
about-number = Qual sudoku, se o arquivo tiver vários
about-size = O tamanho; 9x9 se você não escolher outro
about-difficulty = A dificuldade; média se você não escolher outra
about-symmetry = O desenho que as pistas formam
about-minimal = Não deixar nenhuma pista sobrando
choice-none = nenhuma
choice-rotational = rotacional
choice-mirror = espelho
choice-diagonal = diagonal

# Buttons
button-solve = Resolver
button-hint = Dica
button-play = Jogar
button-print = Imprimir
button-edit = Editar
button-text = Texto
button-previous = Anterior
button-next = Próxima

# Help

# Correcting a picture's reading
button-correct = Corrigir célula
correct-label = As células lidas errado
correct-placeholder = r3c4={ $symbol } muda uma célula, r2c1=. a esvazia, r5c2+1 anota um candidato e r5c2-1 o remove
