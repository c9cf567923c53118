"""What `upcard doctor` would find wrong with the chips."""

from upcard.store import chip_checks, wallets


def faults_in_the_books(transaction):
    return [*wallets.mismatches(transaction), *chip_checks.imbalances(transaction)]
