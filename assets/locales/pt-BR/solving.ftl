solving-heading = Sudoku { $size }x{ $size } · { $clues } { $clues ->
    [one] pista
   *[other] pistas
}{ $entries ->
    [0] { "" }
    [one] { " " }· 1 célula preenchida
   *[other] { " " }· { $entries } células preenchidas
}
solving-alt = { $heading }. Linha por linha, com um ponto por célula vazia: { $rows }
solving-unique = Tem uma única solução. Nível: { $level }.
solving-complete = Está completo e correto.
solving-count = São { $count } soluções no total.
solving-count-more = São pelo menos { $count } soluções.
solving-marks-are-clues = Só com os símbolos há várias soluções, então tomei os candidatos anotados como pistas, como em um Sukaku.
solving-marks-are-notes = Os candidatos anotados não deixam uma só, então os tomei como anotações e não os usei.
solving-marks-are-partial = Os candidatos anotados parecem indicar só alguns lugares de cada caixa, então parti apenas dos símbolos.
solving-conflict = Ele quebra as regras, então não pode ser resolvido:
solving-undecided = Sem conclusão: a busca chegou ao limite antes de saber se esta grade tem uma única solução.
solving-more = mais { $count }
solving-scanned = { $count ->
    [0] Esta é a grade lida da imagem. Compare com a sua.
   *[other] Esta é a grade lida da imagem. Confira { $cells }, onde a leitura é duvidosa.
}
solving-scanned-marks = Confira os candidatos anotados em { $cells }, onde a leitura é duvidosa.
solve-page = Solução { $number }
board-open-in = Abrir no { $app }

# Taking a grid
grid-input-title = Sudoku
grid-input-label = A grade
grid-input-placeholder = Cole uma linha, várias linhas, uma grade com bordas ou um link. Use um ponto para célula vazia.
grid-input-several = Há { $count } sudokus diferentes aqui. Qual você quer?
grid-input-several-more = O menu tem os primeiros { $shown }; para outro, use a opção “{ name-number }”.
grid-input-choose = Escolha um sudoku

# Refusals
refusal-no-such-puzzle = Não há sudoku com esse número: o último aqui é o { $count }.
refusal-box-misfit = A caixa não combina com o tamanho: linhas vezes colunas deve dar o tamanho, como 2x3 dá 6.
refusal-file-too-large = O arquivo é grande demais: o limite é { $megabytes } MB. Envie só a grade ou uma imagem menor.
refusal-file-elsewhere = Só é possível ler arquivos enviados ao Discord. Anexe o próprio arquivo.
refusal-download-failed = Não foi possível baixar o arquivo do Discord. Envie de novo.
refusal-bad-option = A opção “{ $name }” está faltando ou tem um valor inválido. { $takes }
takes-described = A descrição dela diz o que aceita.
takes-box = { about-box }.
refusal-gone = Isso não está mais disponível aqui. Comece de novo com um comando; /{ name-help } mostra todos.
refusal-marks-are-clues = As pistas deste sudoku são os candidatos anotados, como em um Sukaku. Posso resolvê-lo, avaliá-lo e dar dicas, mas para isto é preciso um que tenha solução única só com os símbolos.
refusal-busy = Desculpe, estou ocupado agora. Tente de novo daqui a pouco.
refusal-live-contest = Este sudoku está em um concurso em andamento, então não vou resolver nem ajudar até ele terminar.
internal-error = Desculpe, algo deu errado do meu lado. Tente de novo. Se continuar, passe a referência { $reference } a quem administra este bot.
refusal-doubtful-picture = Não tenho certeza de todas as células dessa imagem ({ $cells } em dúvida), e aqui um erro de leitura contaria. Envie a grade como texto ou uma imagem mais nítida.
