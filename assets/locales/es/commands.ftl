# Names of commands and options: lower case, no spaces.
name-solve = resolver
name-post = publicar
name-generate = generar
name-help = ayuda
name-grid = tablero
name-file = archivo
name-size = tamaño
name-box = caja
name-alphabet = alfabeto
name-classic = clásico
name-number = número
name-difficulty = dificultad
name-symmetry = simetría
name-minimal = mínimo
menu-solve = Resolver sudoku

# Their descriptions: at most 100 characters.
about-solve = Revisa un sudoku y te muestra su solución en privado
about-post = Muestra un sudoku en el canal, sin la solución
about-generate = Crea un sudoku aleatorio con solución única
about-help = Qué sabe hacer este bot
about-grid = El tablero como texto o enlace; omítelo para usar un formulario
about-file = Una captura, una foto o un archivo de texto con el tablero
about-grid-size = El tamaño del tablero, si hay duda
about-box = Las filas y columnas de una caja, como 2x3
about-alphabet = Los símbolos del tablero, si hay duda
about-classic = Léelo como un sudoku clásico, aunque parezca una variante
about-number = Qué sudoku, si el archivo tiene varios
about-size = El tamaño; 9x9 si no eliges otro
about-difficulty = La dificultad; media si no eliges otra
about-symmetry = El dibujo que forman las casillas dadas
about-minimal = No dejar ninguna casilla dada que sobre
choice-none = ninguna
choice-rotational = rotacional
choice-mirror = espejo
choice-diagonal = diagonal

# Buttons
button-solve = Resolver
button-hint = Pista
button-play = Jugar
button-print = Imprimir
button-edit = Editar
button-text = Texto
button-previous = Anterior
button-next = Siguiente

# Help

# Correcting a picture's reading
button-correct = Corregir casilla
correct-label = Las casillas mal leídas
correct-placeholder = r3c4={ $symbol } cambia una casilla, r2c1=. la vacía, r5c2+1 anota un candidato y r5c2-1 lo quita
