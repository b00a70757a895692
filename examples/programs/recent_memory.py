"""A memory that recalls the facts it has sighted last; args says how many.

cardlab flip -p program:file=examples/programs/recent_memory.py,args=7 -p decay -n 1000
"""

import json
import sys
from collections import deque

span = 7
newest_last: deque[int] = deque()

for line in sys.stdin:
    message = json.loads(line)
    if message.get("tell") == "hello":
        span = int(message["args"] or span)
    elif message.get("tell") == "start":
        newest_last = deque(maxlen=span)
    elif message.get("ask") == "recall":
        for event, fact, *_ in message["events"]:
            if fact in newest_last:
                newest_last.remove(fact)
            if event == "sight":
                newest_last.append(fact)
        print(json.dumps({"recalled": list(newest_last)}), flush=True)
