import csv
import io

SHEET = "bidder,amount\nnorth,80\nsouth,120\neast,95\n"

def read_bids(text):
    bids = []
    for row in csv.DictReader(io.StringIO(text)):
        bids.append(int(row["amount"]))
    return bids

def announce(bids):
    if not bids:
        return "no bids"
    return f"sold for {max(bids)}"

print(announce(read_bids(SHEET)))  # here
