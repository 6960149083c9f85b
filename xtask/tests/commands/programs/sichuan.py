def solution(m, n, board):
    board = [list(row) for row in board]
    pairs = {}
    for r in range(m):
        for c in range(n):
            if 'A' <= board[r][c] <= 'Z':
                pairs.setdefault(board[r][c], []).append((r, c))

    def row_clear(r, c1, c2, letter):
        return all(board[r][c] in ('.', letter) for c in range(min(c1, c2), max(c1, c2) + 1))

    def col_clear(c, r1, r2, letter):
        return all(board[r][c] in ('.', letter) for r in range(min(r1, r2), max(r1, r2) + 1))

    order = ''
    while pairs:
        for letter in sorted(pairs):
            (r1, c1), (r2, c2) = pairs[letter]
            upper = row_clear(r1, c1, c2, letter) and col_clear(c2, r1, r2, letter)
            lower = col_clear(c1, r1, r2, letter) and row_clear(r2, c1, c2, letter)
            if upper or lower:
                board[r1][c1] = '.'
                board[r2][c2] = '.'
                order += letter
                del pairs[letter]
                break
        else:
            return 'IMPOSSIBLE'
    return order
