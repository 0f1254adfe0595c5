"""The documents that let an app open links."""

BESIDE_THE_API = {
    "GET android-links": ("/.well-known/assetlinks.json", 404),
    "GET apple-links": ("/.well-known/apple-app-site-association", 404),
}
