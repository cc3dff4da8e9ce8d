"""The colours and paths of a board. The page's renderer gets them from here too, when it is built."""

COLOURS = {
    "ink": "#1c2530",
    "glass": "#22303f",
    "tyre": "#161c24",
    "lamp": "#fffbe0",
    "frame": "#33404f",
    "floor": "#e4e0d6",
    "tile": "#d8d3c7",
    "gate": "#b07d12",
    "exit": "#d92f38",
    "outline": "#4c83b6",
}
# Each is the colour of a face and of its edge. Strong colours are for targets and groups; only the first
# of those is ever red.
STRONG = [
    ("#d92f38", "#951b22"),
    ("#2463c9", "#17418a"),
    ("#1c7f4a", "#11532f"),
    ("#8244c4", "#572b88"),
    ("#a85a10", "#703b09"),
    ("#0f7a86", "#095059"),
    ("#b02f86", "#791d5b"),
]
SOFT = [
    ("#f5cd6e", "#c2952f"),
    ("#86bbea", "#4c83b6"),
    ("#92d4ab", "#549b71"),
    ("#c3aaf0", "#8a6dc0"),
    ("#f7b07c", "#c57840"),
    ("#7fd6d6", "#439c9e"),
    ("#d3dd7a", "#99a441"),
    ("#efb3d4", "#b9769b"),
    ("#b9c4d2", "#7e8c9e"),
]
# 1×1, 2×1, 1×2 and 2×2, as the row and column of each cell. They take the first four soft colours.
COMMON_SHAPES = ["0,0", "0,0,1,0", "0,0,0,1", "0,0,0,1,1,0,1,1"]
PATHS = {
    "star": "M0-10 2.9-3.6 9.8-3.1 4.6 1.7 6.1 8.6 0 5-6.1 8.6-4.6 1.7-9.8-3.1-2.9-3.6Z",
    "windscreen": "M127 27l22-6q13 29 0 58l-22-6q6-23 0-46z",
    "rear": "M52 28l-15-3q-8 25 0 50l15-3q-4-22 0-44z",
    "windows": "M56 23q35 2 67 0l12-5H50zM56 77q35-2 67 0l12 5H50z",
    "cab": "l17-4q9 29 0 58l-17-4q4-25 0-50z",
    "axis": "M0 0-12-11v22z",
    "exit": "M8-18l16 18-16 18M32-18l16 18-16 18",
    "gate": "M16 44 44 16M16 84 84 16M56 84 84 56",
    "grain": "m0 18q25-7 50 0t50 0m-100 33q25 6 50 0t50 0m-100 32q25-5 50 0t50 0",
    "flag": "M10 21V6l10 4.5-10 4.5",
}


# Huarong Dao is a wooden toy, whose pieces bear their characters' names.
WOOD = {"frame": "#7a4a24", "floor": "#c99b61", "grain": "#b98a50", "face": "#f6e3b8", "edge": "#a97a3c"}
LORD, SOLDIER = "曹操", "卒"
GENERALS = ["关羽", "张飞", "赵云", "马超", "黄忠"]
INKS = {
    "曹操": "#fff6dc",
    "关羽": "#17603a",
    "张飞": "#26262b",
    "赵云": "#1c4f9e",
    "马超": "#6a2f96",
    "黄忠": "#8a4500",
    "卒": "#5b3a1a",
}
