// Folding, tokens and sort keys are part of the model. They have a module of their own only because the offline library
// needs them too.
@_exported import MarqueeText
