# The players by seat, as in features/.
0: Anna
1: Boris
2: Clara
3: Dmitri
4: Elena
