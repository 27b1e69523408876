offset = -90
hours = int(offset / 60)
print(hours, "whole hours")  # here
