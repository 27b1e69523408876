print("caf\u00e9" == "nai\u0308ve")
# never: combining
