# asks: Why is 95 the highest bid when somebody bid 120?
# surprise: 22
# cause: The bids are strings, so max compares them character by character and "9" is greater than "1".
# cause-line: 14,20
# mentions: \bstrs?\b|string|\btext\b && character|lexicograph|alphabet|(\bnot\b|n't|\bnever\b|\bno\b|\bnothing\b|\bwithout\b|\bcannot\b).{0,20}(numer|number)|as text|dictionary order
import csv
import io

SHEET = "bidder,amount\nnorth,80\nsouth,120\neast,95\n"

def read_bids(text):
    bids = []
    for row in csv.DictReader(io.StringIO(text)):
        bids.append(row["amount"])
    return bids

def announce(bids):
    if not bids:
        return "no bids"
    return f"sold for {max(bids)}"

print(announce(read_bids(SHEET)))
