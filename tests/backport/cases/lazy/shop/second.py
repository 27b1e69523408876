print("second")
NAME = "second"
