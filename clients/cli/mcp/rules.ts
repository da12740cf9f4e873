export const RULES = `MATCH'EM is a card game for two to four. The first to play all their cards wins the hand and a chip. The first to three chips wins the game.

The deck has five each of 1 to 10, and four wilds. Each player is dealt five cards.

- Open: the starter plays any one card, and its number is the total. A wild sets no total, so the next player opens.
- Match: play one or more number cards that add up to the total, or one wild by itself. The total stays, and your turn ends.
- Draw: if your number cards can't match, you may draw two cards. With no wild, you must.
- After a draw it is still your turn, and you must play: match, play a wild, or play any one number card as the new total.

A game lists its own terms where they differ, and in your turn all your legal moves. Write a move as its cards, such as "4 6" or "wild", or as "draw".

Playing the most cards, and of those the highest, does well. Keep a wild for when nothing matches.`;
