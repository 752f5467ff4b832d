# Linwood's powers, terrains and dice, as its cards and its booklet state them.
