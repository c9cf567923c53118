"""Recognises a connection that failed because its certificate was not trusted."""

import ssl

from upcard.text.phrases import Phrase, say


def certificate_problem(error: BaseException | None) -> tuple[Phrase, Phrase] | None:
    """Returns what went wrong and its cure, if a certificate is behind this error."""
    while error is not None:
        # aiohttp's own error is of this class too, but only its cause has the reason.
        if isinstance(error, ssl.SSLCertVerificationError) and hasattr(error, "verify_message"):
            reason = error.verify_message.rstrip(".")
            return say("certificate.problem", reason=reason), say("certificate.cure")
        error = error.__cause__ or error.__context__
    return None
