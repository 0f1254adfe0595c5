"""The set phrases of table talk. Each player reads one in their own language, and none needs moderating."""

from typing import Final

from variants.words import Phrase

PHRASES: Final = {
    "hello": Phrase("Hello!", "Привет!"),
    "good-luck": Phrase("Good luck!", "Удачи!"),
    "nice-move": Phrase("Nice move!", "Хороший ход!"),
    "lucky": Phrase("Lucky you!", "Вот это везение!"),
    "bad-cards": Phrase("What a hand I've got…", "Ну и карта мне идёт…"),
    "oops": Phrase("Oops!", "Ой!"),
    "thinking": Phrase("Let me think.", "Надо подумать."),
    "your-move": Phrase("Your move!", "Ваш ход!"),
    "back-soon": Phrase("I'll be back soon.", "Скоро вернусь."),
    "sorry-for-the-wait": Phrase("Sorry to keep you waiting.", "Простите за ожидание."),
    "thanks": Phrase("Thanks!", "Спасибо!"),
    "well-played": Phrase("Well played!", "Отлично сыграно!"),
    "good-game": Phrase("Good game!", "Хорошая игра!"),
    "rematch": Phrase("Another one?", "Ещё партию?"),
    "bye": Phrase("Bye!", "Пока!"),
}
