def save(money):
    with open("History.txt") as file:
        old = file.read()
    with open("History.txt", "w") as file:
        file.write(old[-200:] + f"{money}\n")
