RECORDS = [{"bird": "wren", "seen": 3}]
