"""Wrong: it reads every row from the left. It is a whole program, and reads the grid itself."""

import json

values = [value for row in json.loads(input())[::-1] for value in row]
ends = [index if value == -1 else value - 1 for index, value in enumerate(values)]
within = {0}
for count in range(1, len(ends)):
    within = {end for index in within for end in ends[index + 1 : index + 7]}
    if len(ends) - 1 in within:
        print(count)
        break
else:
    print(-1)
