"""The package's own messages in Chinese, each under its English template."""

MESSAGES = {
    "hint: {hint}": "提示：{hint}",
    "note: {note}": "说明：{note}",
    # Arguments
    "{function}() has no option `{name}`": "{function}() 没有选项 `{name}`",
    "did you mean `{near}`?": "是不是想写 `{near}`？",
    "see help(tromino.{function})": "请查看 help(tromino.{function})",
    "the text {text!a} is not valid Unicode": "文字 {text!a} 不是有效的 Unicode",
    "decode it with its own encoding": "请按它本来的编码解码",
    "`{name}` cannot take a value of type {type}": "`{name}` 不能取 {type} 类型的值",
    "give a number, a string, a path, or a list of those": "请给出数、字符串、路径，或它们的列表",
    "{color} is no colour": "{color} 不是颜色",
    "give red, green and blue as numbers from 0 to 1, or as integers up to 255": (
        "请用 0 到 1 之间的数，或不超过 255 的整数，给出红、绿、蓝"
    ),
    # Tilings
    "the tiling is None": "覆盖方案是 None",
    "give the grid that the tiler filled": "请传入程序填好的棋盘",
    "`boards` cannot be {value!r}": "`boards` 不能是 {value!r}",
    'give "last" or "all"': '请给出 "last" 或 "all"',
    "the tiling is given twice": "覆盖方案给了两次",
    "leave out `from_`": "请去掉 `from_`",
    "a tiling cannot be of type {type}": "覆盖方案不能是 {type} 类型",
    "give nested lists, an array, printed text or a path; options go by name, as order=3": (
        "请给出嵌套列表、数组、程序输出的文字或路径；选项要写明名称，如 order=3"
    ),
    "a string is read as the printed tiling, and this one looks like a file's name": (
        "字符串会被当作程序输出来读，而这个字符串像是文件名"
    ),
    "write pathlib.Path({text!r})": "请写成 pathlib.Path({text!r})",
    "the array has the shape {shape}, and a board has two dimensions": (
        "数组的形状是 {shape}，而棋盘是二维的"
    ),
    "reshape it to (rows, cols)": "请用 reshape 把它变成 (行数, 列数) 的形状",
    "row {row} is no list of cells": "第 {row} 行不是方格的列表",
    "give a list of rows, such as [[1, 1], [0, 1]]": "请给出各行的列表，如 [[1, 1], [0, 1]]",
    "the cell [{row}][{col}] holds {shown}, which is no tile's label": (
        "方格 [{row}][{col}] 里是 {shown}，不能作为骨牌的编号"
    ),
    "put an integer or a string in each cell, or None where there is none": (
        "请在每个方格里放整数或字符串，没有方格的位置放 None"
    ),
    # Figures and files
    "the figure's pictures run from 0 to {last}": "图片的序号是从 0 到 {last}",
    "the figure has {count} pictures, and one {format} file holds one": (
        "这幅图有 {count} 张图片，而一个 {format} 文件只能放一张"
    ),
    "pick one, as with figure[0], save them all, or use `sheet=True` or `animate=True`": (
        "请选出一张（如 figure[0]）、用 save 全部保存，或使用 `sheet=True` 或 `animate=True`"
    ),
    "`save` writes files, not standard output": "`save` 只能写文件，不能写标准输出",
    "print svg(), or use render()": "请打印 svg()，或使用 render()",
    "`format` is only for an open file": "`format` 只用于已打开的文件",
    "give the path that extension, or give `format` to `draw`": (
        "请给路径加上相应的扩展名，或把 `format` 传给 `draw`"
    ),
    "{format} cannot be saved to a value of type {type}": "{format} 无法保存到 {type} 类型的值",
    'give a path, or a file that was opened with "wb"': '请给出路径，或以 "wb" 方式打开的文件',
    # Notebooks and pages
    "It is not shown: {error}": "图未显示：{error}",
    "the picture is over {size} MiB": "图片超过了 {size} MiB",
    "save it to a file, or draw a part with `window`": "请保存到文件，或用 `window` 只画一部分",
    "These are the first {shown} of {count} pictures. Index the figure for the others, or draw it "
    'with format="html" for a player.': (
        '共 {count} 张图片，这里是前 {shown} 张。其余的可用下标取出，或用 format="html" 画成播放器。'
    ),
    "expected a table of keys": "这里应当是由键和值组成的表",
    'write it like {{"theme": "print"}}': '请写成 {{"theme": "print"}} 的形式',
    "the block never ends": "代码块没有结束",
    "close it with a fence like its first, and indent its lines as far": (
        "请用与开头相同的标记结束它，各行的缩进也要与开头一致"
    ),
}
