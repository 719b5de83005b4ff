solving-heading = Sudoku { $size }x{ $size } · { $clues } { $clues ->
    [one] casilla dada
   *[other] casillas dadas
}{ $entries ->
    [0] { "" }
    [one] { " " }· 1 rellenada
   *[other] { " " }· { $entries } rellenadas
}
solving-alt = { $heading }. Fila por fila, con un punto por casilla vacía: { $rows }
solving-unique = Tiene una única solución. Nivel: { $level }.
solving-complete = Está completo y es correcto.
solving-count = Hay { $count } soluciones en total.
solving-count-more = Hay al menos { $count } soluciones.
solving-marks-are-clues = Solo con los símbolos hay varias soluciones, así que tomé los candidatos anotados como datos del enunciado, como en un Sukaku.
solving-marks-are-notes = Los candidatos anotados no dejan una sola, así que los tomé como notas y no los usé.
solving-marks-are-partial = Los candidatos anotados parecen señalar solo algunos lugares de cada caja, así que partí solo de los símbolos.
solving-conflict = Incumple las reglas, así que no se puede resolver:
solving-undecided = Sin decidir: la búsqueda llegó a su límite antes de saber si este tablero tiene una única solución.
solving-more = { $count } más
solving-scanned = { $count ->
    [0] Así se leyó el tablero de la imagen. Compáralo con el tuyo.
   *[other] Así se leyó el tablero de la imagen. Revisa { $cells }, donde la lectura es dudosa.
}
solving-scanned-marks = Revisa los candidatos anotados en { $cells }, donde la lectura es dudosa.
solve-page = Solución { $number }
board-open-in = Abrir en { $app }

# Taking a grid
grid-input-title = Sudoku
grid-input-label = El tablero
grid-input-placeholder = Pega una línea, filas, un tablero con bordes o un enlace. Escribe un punto por casilla vacía.
grid-input-several = Aquí hay { $count } sudokus distintos. ¿Cuál quieres?
grid-input-several-more = El menú tiene los primeros { $shown }; para otro, usa la opción «{ name-number }».
grid-input-choose = Elige un sudoku

# Refusals
refusal-no-such-puzzle = No hay un sudoku con ese número: el último aquí es el { $count }.
refusal-box-misfit = La caja no encaja con el tamaño: sus filas por sus columnas deben dar el tamaño, como 2x3 da 6.
refusal-file-too-large = El archivo es demasiado grande: el límite es { $megabytes } MB. Envía solo el tablero o una imagen más pequeña.
refusal-file-elsewhere = Solo se pueden leer archivos subidos a Discord. Adjunta el archivo.
refusal-download-failed = No se pudo descargar el archivo de Discord. Envíalo de nuevo.
refusal-bad-option = Falta la opción «{ $name }» o su valor no sirve. { $takes }
takes-described = Su descripción dice qué admite.
takes-box = { about-box }.
refusal-gone = Eso ya no está disponible aquí. Empieza de nuevo con un comando; /{ name-help } los muestra.
refusal-marks-are-clues = Los datos de este sudoku son sus candidatos anotados, como en un Sukaku. Puedo resolverlo, calificarlo y dar pistas, pero para esto hace falta uno que tenga solución única solo con sus símbolos.
refusal-busy = Lo siento, ahora mismo estoy ocupado. Inténtalo de nuevo en un momento.
refusal-live-contest = Este sudoku está en un concurso en curso, así que no lo resolveré ni daré ayuda hasta que cierre.
internal-error = Lo siento, algo falló de mi lado. Inténtalo de nuevo. Si sigue pasando, dale la referencia { $reference } a quien administra este bot.
refusal-doubtful-picture = No estoy seguro de todas las casillas de esa imagen ({ $cells } en duda), y aquí una mala lectura contaría. Envía el tablero como texto o una imagen más nítida.
