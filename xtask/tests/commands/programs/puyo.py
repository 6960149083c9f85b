from collections import deque
field = [list(input()) for _ in range(12)]
chains = 0
while True:
    seen = [[False] * 6 for _ in range(12)]
    popped = False
    for r in range(12):
        for c in range(6):
            if field[r][c] == '.' or seen[r][c]:
                continue
            seen[r][c] = True
            queue = deque([(r, c)])
            group = []
            while queue:
                y, x = queue.popleft()
                group.append((y, x))
                for dy, dx in ((1, 0), (-1, 0), (0, 1), (0, -1)):
                    ny, nx = y + dy, x + dx
                    if 0 <= ny < 12 and 0 <= nx < 6 and not seen[ny][nx] and field[ny][nx] == field[y][x]:
                        seen[ny][nx] = True
                        queue.append((ny, nx))
            if len(group) >= 4:
                popped = True
                for y, x in group:
                    field[y][x] = '.'
    if not popped:
        break
    chains += 1
    for c in range(6):
        floor = 11
        for r in range(11, -1, -1):
            if field[r][c] != '.':
                colour = field[r][c]
                field[r][c] = '.'
                field[floor][c] = colour
                floor -= 1
print(chains)
