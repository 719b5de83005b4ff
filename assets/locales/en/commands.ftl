# Names of commands and options: lower case, no spaces.
name-solve = solve
name-post = post
name-generate = generate
name-help = help
name-grid = grid
name-file = file
name-size = size
name-box = box
name-alphabet = alphabet
name-classic = classic
name-number = number
name-difficulty = difficulty
name-symmetry = symmetry
name-minimal = minimal
menu-solve = Solve sudoku

# Their descriptions: at most 100 characters.
about-solve = Check a sudoku and show you its solution, privately
about-post = Show a sudoku to the channel, with no spoiler
about-generate = Make a new random sudoku with one solution
about-help = What this bot can do
about-grid = The grid as text or a link; leave it out to get a form
about-file = A screenshot, a photo or a text file of the grid
about-grid-size = The grid's size, if it is in doubt
about-box = The rows and columns of one box, such as 2x3
about-alphabet = The grid's symbols, if they are in doubt
about-classic = Read it as a classic sudoku, even if it looks like a variant
about-number = Which puzzle, in a file of several
about-size = The size; 9x9 unless you choose
about-difficulty = How hard; medium unless you choose
about-symmetry = The pattern of the clues
about-minimal = Leave no clue that could be taken away
choice-none = none
choice-rotational = rotational
choice-mirror = mirror
choice-diagonal = diagonal

# Buttons
button-solve = Solve
button-hint = Hint
button-play = Play
button-print = Print
button-edit = Edit
button-text = Text
button-previous = Previous
button-next = Next

# Help

# Correcting a picture's reading
button-correct = Correct a cell
correct-label = The cells that were misread
correct-placeholder = r3c4={ $symbol } sets a cell, r2c1=. empties one, r5c2+1 adds a pencil mark, r5c2-1 removes it
