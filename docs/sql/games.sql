-- Every finished game of 3x3 tic-tac-toe, as rows of
-- TICTACTOE (MOVES VARCHAR2(9) PRIMARY KEY, BOARD VARCHAR2(9), WINNER VARCHAR2(1)).
INSERT INTO TICTACTOE
WITH RECURSIVE
  cells (cell) AS (VALUES (1), (2), (3), (4), (5), (6), (7), (8), (9)),

  -- The eight lines, as LIKE patterns in which # stands for a player's mark.
  lines (pattern) AS (
    VALUES ('###______'), ('___###___'), ('______###'),
           ('#__#__#__'), ('_#__#__#_'), ('__#__#__#'),
           ('#___#___#'), ('__#_#_#__')
  ),
  wins (player, pattern) AS MATERIALIZED (
    SELECT 'X', replace(pattern, '#', 'X') FROM lines
    UNION ALL
    SELECT 'O', replace(pattern, '#', 'O') FROM lines
  ),

  -- From the empty board, each game that nobody has won goes on in every free cell.
  games (moves, board, to_move) AS (
    SELECT '', '---------', 'X'
    UNION ALL
    SELECT moves || cell,
           substr(board, 1, cell - 1) || to_move || substr(board, cell + 1),
           CASE to_move WHEN 'X' THEN 'O' ELSE 'X' END
    FROM games JOIN cells ON substr(board, cell, 1) = '-'
    WHERE NOT EXISTS (SELECT 1 FROM wins WHERE board LIKE pattern)
  ),
  judged (moves, board, winner) AS (
    SELECT moves, board, (SELECT player FROM wins WHERE board LIKE pattern) FROM games
  )
SELECT moves, board, coalesce(winner, 'D')
FROM judged
WHERE winner IS NOT NULL OR length(moves) = 9;
