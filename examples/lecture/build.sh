#!/bin/sh
# Makes slides.pdf, quiz.pdf and key.pdf. It needs tromino, and pdflatex with Beamer and TikZ.
set -eu
cd "$(dirname "$0")"

tromino build
tromino trace -k 2 --hole 0,1 --step 1-8 --call 'cover({tr}, {tc}, {dr}, {dc}, {size})' \
    --base 1 --format tex >figures/trace.tex
tromino grid -k 2 --hole 0,1 --step 3 --format tex >figures/array.tex

tromino init latex -o - >tromino.sty
typeset() { pdflatex -interaction=nonstopmode -halt-on-error "$1" >/dev/null; }

# The first run lists the figures, and the last places Beamer's page numbers.
typeset slides
tromino build slides.tromino
for document in slides slides quiz key; do
    typeset "$document"
done
