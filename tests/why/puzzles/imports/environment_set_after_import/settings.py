import os

REGION = os.environ.get("PUZZLE_SHOP_REGION", "north")
SERVICES = ["stock", "billing"]
