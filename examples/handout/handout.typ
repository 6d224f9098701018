// Run `tromino build` first; see tromino.toml.
#set document(title: "Tiling a board with trominoes")
#set page(paper: "a4", margin: 20mm, numbering: "1")
#set text(size: 10.5pt)
#set par(justify: true)
#set heading(numbering: "1")
#show figure: set block(above: 1.4em, below: 1.4em)

#align(center, text(17pt)[Tiling a board with trominoes])

= The problem

Take a board of $2^k times 2^k$ cells and remove any one of them, the _hole_. An _L-tromino_ covers
three cells of a $2 times 2$ square, and may be turned. Can trominoes cover the rest of the board,
with no overlap? @problem shows the case $k = 3$.

#figure(
  grid(
    columns: 2,
    gutter: 15mm,
    align: horizon,
    image("figures/board.pdf"), image("figures/pieces.pdf"),
  ),
  caption: [A board with a hole, and the four ways to turn a tromino.],
) <problem>

= The proof

*Theorem.* For every $k >= 1$, and wherever the hole is, the board can be tiled.

*Base case.* When $k = 1$, the three cells that remain are one tromino (@base).

#figure(image("figures/base-cases.pdf"), caption: [The four boards of side 2.]) <base>

*Inductive step.* Cut the board into four quadrants of side $2^(k-1)$. One has the hole. Lay a
tromino where the other three meet, and treat the cell that it covers in each as that quadrant's
hole (@step). Each quadrant can now be tiled, by the hypothesis.

#figure(
  image("figures/induction.pdf"),
  caption: [One tromino turns the problem into four of half the side.],
) <step>

#pagebreak()
= The algorithm

The proof is a recursive procedure: lay the centre tile, then solve the four quadrants. @levels shows
the board after each level of calls, and @tree the calls themselves. Each call lays one tile, so
their number satisfies $T(k) = 4T(k-1) + 1$, with $T(0) = 0$.

#figure(image("figures/levels.pdf"), caption: [The tiling, level by level.]) <levels>

#figure(image("figures/tree.pdf"), caption: [The calls for $k = 2$.]) <tree>

= Exercises

+ Tile the board of @exercise, numbering the tiles in the order of the calls.
+ Solve the recurrence, and deduce that 3 divides $4^k - 1$.

#figure(image("figures/worksheet.pdf"), caption: [A board to tile.]) <exercise>
