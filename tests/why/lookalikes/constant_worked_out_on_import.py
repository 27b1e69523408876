# rates.py
RATE = float("0.5")
# main.py
import rates
print(rates.RATE)
# never: import time
