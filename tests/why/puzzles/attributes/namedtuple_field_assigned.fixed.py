from collections import namedtuple

Stop = namedtuple("Stop", "name minute")

stop = Stop("Harbour", 12)
stop = stop._replace(minute=stop.minute + 5)  # here
print(stop)
