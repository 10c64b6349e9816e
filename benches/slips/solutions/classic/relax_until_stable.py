n, m = map(int, input().split())
leads_to = {}
for _ in range(n + m):
    a, b = map(int, input().split())
    leads_to[a] = b

dp = [1000] * 101
dp[1] = 0
changed = True
while changed:
    changed = False
    for i in range(1, 100):
        for k in range(1, 7):
            j = i + k
            if j in leads_to:
                j = leads_to[j]
            if j <= 100 and dp[j] > dp[i] + 1:
                dp[j] = dp[i] + 1
                changed = True
print(dp[100])
