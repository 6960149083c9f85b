title: "The longest run"
timeLimitMs: 1000
memoryLimitMb: 256
