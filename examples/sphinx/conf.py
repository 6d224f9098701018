project = "Tromino tilings"
extensions = ["myst_parser", "tromino.sphinx"]
numfig = True
