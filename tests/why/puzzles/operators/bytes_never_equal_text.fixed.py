import base64

reply = base64.b64decode("T0s=").decode()
print(reply == "OK")  # here
