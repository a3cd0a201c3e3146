//! Measures whether a masking gateway keeps an agent working.
