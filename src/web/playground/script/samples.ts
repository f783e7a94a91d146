/** A command file to start from, for each game that takes them. */
export const sampleScripts = new Map([
  [
    'checkers',
    `# move row col row col
move 2 2 3 3
move 5 5 4 4
move 3 3 5 5

# These three are refused
move 2 0 3 0
move 0 0 2 2
mvoe 6 6 4 4

move 6 6 4 4
print
`,
  ],
  [
    'scrabble',
    `# put direction row col …
put horizontal 7 5 BOARD
put vertical 4 8 SQUARE

# These two are refused
put horizontal 1 1 LOST
put horizontal 9 8 ELEPHANT

put horizontal 9 8 EDGE
print
`,
  ],
  [
    'draughts',
    `# move row col row col …
move 2 5 3 4
move 5 2 4 3

# A capture is compulsory
move 2 1 3 0
move 3 4 5 2
print
`,
  ],
  [
    'crossword',
    `# put direction row col …
put horizontal 7 3 JOKER

# Every word is judged
put vertical 7 5 KWZ
put vertical 7 5 KING
print
`,
  ],
]);
