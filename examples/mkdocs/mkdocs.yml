site_name: Tromino tilings
theme:
  name: material
  font: false
  palette:
    - scheme: default
      toggle: { icon: material/weather-night, name: Switch to dark }
    - scheme: slate
      toggle: { icon: material/weather-sunny, name: Switch to light }
markdown_extensions:
  - admonition
  - pymdownx.blocks.caption
  - pymdownx.superfences
  - pymdownx.tabbed: { alternate_style: true }
  - tromino.markdown
validation:
  anchors: warn
