"""Lets a feature's reaction see the settings that a step is about to store."""

from upcard.engine import Step
from upcard.engine.settings import Settings
from upcard.runtime.feature_step import FeatureStep
from upcard.runtime.scope import Scope


def new_settings(scope: Scope, step: Step) -> Settings | None:
    """Returns the settings that will hold after this step, or None if it stores none."""
    if isinstance(step, FeatureStep) and "settings" in step.community:
        return scope.services.schema.load(
            scope.platform, step.community["settings"], scope.place_id
        )
    return None
