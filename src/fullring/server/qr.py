"""QR codes for links."""

import segno


def qr_image(url: str) -> str:
    """A data URL. Dark on white with a full margin, whatever the page's colours, or cameras fail to read it."""
    return segno.make_qr(url, error="m").svg_data_uri(scale=8, dark="#000", light="#fff")
