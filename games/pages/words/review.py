"""Words of a match's review."""

from variants.words import Phrase

WORDS = {
    "review_ask": Phrase("Review my play", "Разобрать мою игру"),
    "review_title": Phrase("Review", "Разбор"),
    "review_queued": Phrase("The review is waiting its turn…", "Разбор ждёт своей очереди…"),
    "review_working": Phrase("Judging your moves: {judged} of {n}…", "Оцениваем ваши ходы: {judged} из {n}…"),
    "review_stalled": Phrase(
        "The review has not moved for a minute. Ask for it again later, and tell the host if that does not help.",
        "Разбор уже минуту стоит на месте. Запросите его позже, а если не поможет, напишите администратору.",
    ),
    "review_of_deal": Phrase("Your chances in the deal", "Ваши шансы в партии"),
    "review_of_match": Phrase("Your chances in the match", "Ваши шансы в матче"),
    "review_about": Phrase(
        "Each move is judged from what you knew then, not from the cards that you could not see.",
        "Каждый ход оценён по тому, что вы тогда знали, а не по картам, которых не видели.",
    ),
    "review_no_choice": Phrase(
        "You never had a choice of moves, so there is nothing to judge.",
        "Выбора у вас ни разу не было, так что оценивать нечего.",
    ),
    "review_flawless": Phrase(
        "No move of yours was clearly worse than another.", "Явно слабых ходов у вас не нашлось."
    ),
    "review_turning_points": Phrase("Turning points", "Переломные моменты"),
    "review_deal": Phrase("Deal {n}", "Партия {n}"),
    "review_show": Phrase("Show on the table", "Показать на столе"),
    "review_all": Phrase("Every decision ({n})", "Все решения ({n})"),
    "review_instead": Phrase("Better: {move} ({chance})", "Лучше: {move} ({chance})"),
    "review_doubtful": Phrase("Doubtful", "Сомнительно"),
    "review_mistake": Phrase("Mistake", "Ошибка"),
}
