from datetime import datetime
datetime("today")
# never: inside the module
