"""The API's routes for accounts and the inbox. Each module of `api` lists its own."""

from players.api import accounts, blocks, devices, export, inbox, me

urlpatterns = [*inbox.routes, *me.routes, *accounts.routes, *devices.routes, *blocks.routes, *export.routes]
