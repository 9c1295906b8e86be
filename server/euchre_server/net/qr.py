"""QR codes for the browser client, which has no room for an encoder of its own."""


def qr_rows(text: str) -> tuple[str, ...]:
    import segno

    # Any mask scans; searching for the best would take eight times as long on the event loop.
    code = segno.make_qr(text.encode(), error="l", mask=2)
    return tuple("".join("1" if dark else "0" for dark in row) for row in code.matrix)
