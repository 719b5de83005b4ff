solving-heading = { $size }x{ $size } sudoku · { $clues } { $clues ->
    [one] clue
   *[other] clues
}{ $entries ->
    [0] { "" }
   *[other] { " " }· { $entries } filled in
}
solving-alt = { $heading }. Row by row, with a dot for a blank: { $rows }
solving-unique = It has exactly one solution. Level: { $level }.
solving-complete = It is complete, and it is right.
solving-count = There are { $count } solutions in all.
solving-count-more = There are at least { $count } solutions.
solving-marks-are-clues = The symbols alone leave several solutions, so I took the pencil marks as clues, as in a Sukaku.
solving-marks-are-notes = The pencil marks do not single one out, so I took them as notes and left them out.
solving-marks-are-partial = The pencil marks seem to note only some places in each box, so I worked from the symbols alone.
solving-conflict = It breaks the rules, so it cannot be solved:
solving-undecided = Undecided: the search reached its limit before it could tell whether this grid has one solution.
solving-more = { $count } more
solving-scanned = { $count ->
    [0] This is the grid as read from the picture. Check it against yours.
   *[other] This is the grid as read from the picture. Check { $cells }, which may be misread.
}
solving-scanned-marks = Check the pencil marks in { $cells }, which may be misread.
solve-page = Solution { $number }
board-open-in = Open in { $app }

# Taking a grid
grid-input-title = Sudoku
grid-input-label = The grid
grid-input-placeholder = Paste one line, rows, a boxed grid or a link. Write a blank as a dot.
grid-input-several = There are { $count } different puzzles here. Which one do you mean?
grid-input-several-more = The menu has the first { $shown }; for a later one, use the option “{ name-number }”.
grid-input-choose = Choose a puzzle

# Refusals
refusal-no-such-puzzle = There is no puzzle with that number: the last one here is number { $count }.
refusal-box-misfit = The box does not fit the size: its rows times its columns must be the size, as 2x3 is for 6.
refusal-file-too-large = That file is too large: the limit is { $megabytes } MB. Send only the grid, or a smaller picture.
refusal-file-elsewhere = Only files uploaded to Discord can be read. Attach the file itself.
refusal-download-failed = The file could not be downloaded from Discord. Please send it again.
refusal-bad-option = The option “{ $name }” is missing or has a value that cannot be used. { $takes }
takes-described = Its description says what it takes.
takes-box = { about-box }.
refusal-gone = That is not available here any more. Start again with a command; /{ name-help } lists them.
refusal-marks-are-clues = This puzzle's clues are its pencil marks, as in a Sukaku. I can solve it, rate it and give hints, but this needs one whose symbols alone have one solution.
refusal-busy = Sorry, I am busy right now. Please try again in a moment.
refusal-live-contest = This puzzle is in a live contest, so I will not solve it or help with it until the contest closes.
internal-error = Sorry, something went wrong on my side. Please try again. If it keeps happening, give whoever runs this bot the reference { $reference }.
refusal-doubtful-picture = I am not sure of every cell in that picture ({ $cells } in doubt), and here a misread would count. Send the grid as text, or a sharper picture.
