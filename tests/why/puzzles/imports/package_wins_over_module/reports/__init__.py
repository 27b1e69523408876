TEMPLATE = "plain"
