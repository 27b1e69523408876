print(b"ok" == "ok")
# says: b'ok' is a bytes object
# never: B'
