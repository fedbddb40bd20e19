-- The verdict of the 3x3 board bound to :V_BOARD: 'X-O------' gives X3. X moves first.
WITH RECURSIVE
  cells (cell) AS (VALUES (1), (2), (3), (4), (5), (6), (7), (8), (9)),

  -- The eight lines, as LIKE patterns in which # stands for a player's mark.
  lines (pattern) AS (
    VALUES ('###______'), ('___###___'), ('______###'),
           ('#__#__#__'), ('_#__#__#_'), ('__#__#__#'),
           ('#___#___#'), ('__#_#_#__')
  ),
  wins (pattern) AS MATERIALIZED (
    SELECT replace(pattern, '#', 'X') FROM lines
    UNION ALL
    SELECT replace(pattern, '#', 'O') FROM lines
  ),

  -- People type a zero for O, and may put / between rows.
  given (board, marks) AS (
    SELECT board, length(replace(board, '-', ''))
    FROM (SELECT replace(replace(upper(:V_BOARD), '0', 'O'), '/', '') AS board)
  ),

  -- Why no game reaches the board, or NULL if one does. X has made the odd marks.
  fault (reason) AS (
    SELECT CASE
      WHEN board IS NULL OR length(board) <> 9 OR board GLOB '*[^XO-]*'
        THEN 'a board is nine of X, O and -'
      WHEN 9 - length(replace(board, 'O', '')) <> marks / 2
        THEN 'X must have as many marks as O, or one more'
      WHEN EXISTS (SELECT 1 FROM lines
                   WHERE board LIKE replace(pattern, '#', substr('XO', marks % 2 + 1, 1)))
        THEN 'a move was made after the game was won'
    END
    FROM given
  ),

  -- Every move that can follow, from parent to board. UNION merges different orders of play.
  moves (parent, board, marks) AS (
    SELECT NULL, board, marks FROM given, fault WHERE reason IS NULL
    UNION
    SELECT board,
           substr(board, 1, cell - 1) || substr('XO', marks % 2 + 1, 1) || substr(board, cell + 1),
           marks + 1
    FROM moves JOIN cells ON substr(board, cell, 1) = '-'
    WHERE NOT EXISTS (SELECT 1 FROM wins WHERE board LIKE pattern)
  ),
  positions (board, marks) AS (SELECT DISTINCT board, marks FROM moves),

  -- Minimax, from the full boards back to the given one. A score is for the player to move:
  -- 10 - n for a win with the nth mark on the board, n - 10 for such a loss, 0 for a draw.
  -- A recursive step sees one row, so that row holds a whole layer as {board: score}.
  layers (marks, scores) AS (
    SELECT 10, '{}'
    UNION ALL
    SELECT layers.marks - 1, (
      SELECT json_group_object(here.board, CASE
        WHEN EXISTS (SELECT 1 FROM wins WHERE here.board LIKE pattern) THEN here.marks - 10
        WHEN here.marks = 9 THEN 0
        ELSE (SELECT max(-json_extract(layers.scores, '$."' || moves.board || '"'))
              FROM moves WHERE moves.parent = here.board)
      END)
      FROM positions AS here WHERE here.marks = layers.marks - 1
    )
    FROM layers JOIN given ON layers.marks > given.marks
  ),

  -- The number of the mark that wins under best play, or 10 if none does.
  outcome (marks, winning_mark) AS (
    SELECT marks, 10 - abs(json_extract(scores, '$."' || board || '"'))
    FROM layers JOIN given USING (marks)
  )

-- X makes the odd marks. The winner makes every second mark, counting back from the winning one.
SELECT CASE winning_mark
         WHEN 10 THEN 'D'
         ELSE substr('OX', winning_mark % 2 + 1, 1) || ((winning_mark - marks + 1) / 2)
       END AS verdict
FROM outcome, fault WHERE reason IS NULL
UNION ALL
SELECT 'Illegal: ' || reason FROM fault WHERE reason IS NOT NULL;
