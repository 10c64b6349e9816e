//! Words that users type: repeated safely, matched to choices, and corrected.

/// Longer words are not compared for spelling, nor repeated whole.
pub const LONGEST_WORD: usize = 40;

/// A user's text made fit for a message: short, quoted, and with control characters escaped.
pub fn quoted(text: &str) -> String {
    match text.char_indices().nth(LONGEST_WORD) {
        Some((cut, _)) => format!("{:?}...", &text[..cut]),
        None => format!("{text:?}"),
    }
}

/// The known word that a misspelt one is nearest to, if any is near.
pub fn suggestion(word: &str, known: &[&'static str]) -> Option<&'static str> {
    let word = (word.len() <= LONGEST_WORD).then(|| word.trim().to_lowercase())?;
    let (distance, nearest) =
        known.iter().map(|known| (strsim::osa_distance(&word, known), *known)).min()?;
    (distance <= nearest.len().div_ceil(3)).then_some(nearest)
}

/// The value that a word names, or a message that lists the choices for `setting`.
pub fn choose<T: Copy>(setting: &str, word: &str, choices: &[(&str, T)]) -> Result<T, String> {
    choices.iter().find(|(name, _)| *name == word).map(|&(_, value)| value).ok_or_else(|| {
        let names: Vec<&str> = choices.iter().map(|(name, _)| *name).collect();
        format!("{setting} is {}, but it must be one of {}", quoted(word), names.join(", "))
    })
}
