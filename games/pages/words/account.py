"""Words of the account page, and of signing in."""

from variants.words import Phrase

WORDS = {
    "account": Phrase("Account", "Учётная запись"),
    "my_profile": Phrase("My profile", "Мой профиль"),
    "username": Phrase("Name", "Имя"),
    "password": Phrase("Password", "Пароль"),
    "sign_in": Phrase("Sign in", "Войти"),
    "sign_up": Phrase("Create an account", "Зарегистрироваться"),
    "guest_about": Phrase(
        "You are a guest. Choose a name and a password, and your matches are safe whatever happens to this device.",
        "Вы играете как гость. Придумайте имя и пароль, и матчи не пропадут, что бы ни случилось с устройством.",
    ),
    "keep_account": Phrase("Keep this account", "Сохранить профиль"),
    "have_account": Phrase("I have an account", "У меня уже есть профиль"),
    "seats_question": Phrase(
        "As a guest you have {n} unfinished {n:match|matches}",
        "Как гость вы не доиграли {n} {n:матч|матча|матчей}",
    ),
    "guest_stays_behind": Phrase(
        "The guest’s finished matches, clubs and score pads do not come along.",
        "Сыгранные матчи, клубы и записи очков гостя к вам не перейдут.",
    ),
    "seats_move": Phrase("Play on from my account", "Доиграть под своим именем"),
    "seats_resign": Phrase("Resign", "Сдаться"),
    "seats_moved": Phrase(
        "{n} {n:match has|matches have} moved to your account",
        "К вам {n:перешёл|перешли|перешло} {n} {n:матч|матча|матчей}",
    ),
    "seats_partly_moved": Phrase(
        "Matches moved to your account: {moved}. Those that could not be, and stay with the guest: {left}.",
        "Перенесено матчей: {moved}. Перенести не удалось, и остались за гостем: {left}.",
    ),
    "forgot_password": Phrase("Forgot the password?", "Забыли пароль?"),
    "no_reset_without_mail": Phrase(
        "This service sends no e-mail, so it cannot send you a link. If another device is still signed in, "
        "it can give you a code to sign in with.",
        "Этот сервер не отправляет писем и не может прислать ссылку. Если вы не выходили на другом устройстве, "
        "возьмите там код для входа.",
    ),
    "name_and_password": Phrase("Name and password", "Имя и пароль"),
    "change_name": Phrase("Change the name", "Сменить имя"),
    "change_password": Phrase("Change the password", "Сменить пароль"),
    "current_password": Phrase("Present password", "Нынешний пароль"),
    "new_password": Phrase("New password", "Новый пароль"),
    "password_about": Phrase("Your other devices will be signed out.", "На других устройствах придётся войти заново."),
    "password_changed": Phrase("The password is changed", "Пароль изменён"),
    "become_bot": Phrase("Does a program play here?", "Здесь играет программа?"),
    "become_bot_answer": Phrase("Mark this account as a bot", "Отметить как бота"),
    "become_bot_warning": Phrase(
        "Everyone will see “bot” beside your name, and you leave the scoreboards. This cannot be undone.",
        "Рядом с вашим именем все увидят пометку «бот», а из рейтингов оно пропадёт. Отменить это нельзя.",
    ),
    "suspended": Phrase(
        "Whoever runs this service has suspended this account.", "Владелец сервера приостановил эту учётную запись."
    ),
    "email": Phrase("E-mail", "Эл. почта"),
    "email_about": Phrase(
        "For a forgotten password and, if you wish, a letter when it is your turn.",
        "На случай забытого пароля и, если хотите, для писем о вашем ходе.",
    ),
    "confirmed": Phrase("confirmed", "подтверждён"),
    "unconfirmed": Phrase("not confirmed", "не подтверждён"),
    "unconfirmed_about": Phrase(
        "Follow the link in our letter. Until then nothing else is sent to this address.",
        "Перейдите по ссылке из письма. До тех пор мы ничего больше не пишем на этот адрес.",
    ),
    "no_mail": Phrase("This service sends no e-mail.", "Этот сервер не отправляет писем."),
    "email_resets_from": Phrase(
        "This address was given without the password, so it cannot reset the password until {time}. "
        "Give it again with the password to lift that.",
        "Адрес был указан без пароля, поэтому сбросить пароль через него можно только с {time}. "
        "Чтобы не ждать, укажите его ещё раз вместе с паролем.",
    ),
    "add_email": Phrase("Add an address", "Указать адрес"),
    "change_email": Phrase("Change the address", "Сменить адрес"),
    "remove_email": Phrase("Remove the address", "Удалить адрес"),
    "send_link": Phrase("Send a link", "Прислать ссылку"),
    "send_link_again": Phrase("Send the link again", "Прислать ссылку ещё раз"),
    "check_mail": Phrase("Look for a letter with a link", "Проверьте почту: в письме будет ссылка"),
    "devices": Phrase("Devices", "Устройства"),
    "device_unnamed": Phrase("Unnamed device", "Устройство без названия"),
    "device_since": Phrase("signed in {day}", "вход {day}"),
    "device_rings": Phrase("gets notifications", "получает уведомления"),
    "device_current": Phrase("this one", "текущее"),
    "device_revoke": Phrase("Sign it out", "Отключить"),
    "device_add": Phrase("Add a device", "Добавить устройство"),
    "device_scan": Phrase(
        "Point the other device’s camera at this, or type the code at {address}.",
        "Наведите камеру другого устройства или введите код на странице {address}.",
    ),
    "device_code": Phrase("Code", "Код"),
    "device_link": Phrase("Link", "Ссылка"),
    "device_warning": Phrase(
        "Whoever has this code gets into your account, so show it to nobody. It works once, until {time}.",
        "По этому коду любой войдёт под вашим именем, никому его не показывайте. Он действует один раз, до {time}.",
    ),
    "sign_in_by_code": Phrase("Sign in with a code", "Вход по коду"),
    "device_about": Phrase(
        "Get a code on a device where you are signed in: Account, Devices, Add a device.",
        "Код можно взять на устройстве, где вы уже вошли: «Учётная запись», «Устройства», «Добавить устройство».",
    ),
    "device_replaces": Phrase(
        "This device is {who} now. Go on only if the code is from a device of your own.",
        "Сейчас здесь играет {who}. Продолжайте, только если код с вашего собственного устройства.",
    ),
    "device_sign_in": Phrase("Sign in on this device", "Войти на этом устройстве"),
    "pace_heading": Phrase("Pace", "Темп"),
    "pace_about": Phrase(
        "For new matches with an hour or more for a move. No move is made for you while you are playing.",
        "Для новых матчей, где на ход даётся час и больше. Пока вы за столом, за вас не ходят.",
    ),
    "pace_in_game": Phrase("Show what each does in", "Показать на примере игры"),
    "vacation": Phrase("Vacation", "Отпуск"),
    "vacation_about": Phrase(
        "From your next turn on, your clock stops in matches with a day or more for a move.",
        "Со следующего хода ваши часы встанут в матчах, где на ход даются сутки и больше.",
    ),
    "vacation_left": Phrase(
        "You have {n} {n:day|days} left this year.", "В этом году {n:остался|осталось|осталось} {n} {n:день|дня|дней}."
    ),
    "vacation_days": Phrase("Days away", "На сколько дней"),
    "vacation_whole": Phrase("Change its whole length, in days", "Изменить общую длину, в днях"),
    "vacation_take": Phrase("Go on vacation", "Уйти в отпуск"),
    "vacation_until": Phrase("You are away until {time}", "Вы в отпуске до {time}"),
    "vacation_end": Phrase("Come back now", "Вернуться сейчас"),
    "blocks": Phrase("Blocked players", "Чёрный список"),
    "no_blocks": Phrase(
        "Nobody. You can block a player from their profile, or at a table.",
        "Здесь никого. Заблокировать игрока можно в его профиле или за столом.",
    ),
    "data_and_leaving": Phrase("Your data, and leaving", "Данные и выход"),
    "export": Phrase("Download my data", "Скачать мои данные"),
    "sign_out": Phrase("Sign out", "Выйти"),
    "sign_out_question": Phrase("Sign out for good?", "Выйти насовсем?"),
    "sign_out_warning": Phrase(
        "A guest has no password, so there is no way back to these matches.",
        "У гостя нет пароля, и вернуться к этим матчам будет нельзя.",
    ),
    "delete_account": Phrase("Delete the account", "Удалить учётную запись"),
    "delete_account_question": Phrase("Delete the account?", "Удалить учётную запись?"),
    "delete_account_warning": Phrase(
        "You resign every unfinished match, and your name leaves the others’ histories. This cannot be undone.",
        "Во всех недоигранных матчах вы сдадитесь, а ваше имя исчезнет из чужой истории. Отменить это нельзя.",
    ),
}
