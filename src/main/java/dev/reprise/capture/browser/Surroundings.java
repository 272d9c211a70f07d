package dev.reprise.capture.browser;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.reprise.privacy.Redactor;

/** What stood on both sides of a text that was selected or read. A secret may show as one only in all three together. */
record Surroundings(String before, String after) {
    /** Masks such a secret in the fact's {@code text}, and in the few words {@code before} and {@code after} it. */
    void maskCutSecrets(ObjectNode fact, Redactor redactor) {
        String text = fact.path("text").asText();
        String whole = before + text + after;
        fact.put("text", redactor.redactPart(whole, before.length(), before.length() + text.length()));
        String lead = fact.path("before").asText();
        if (!lead.isEmpty() && before.contains(lead)) {
            int start = before.lastIndexOf(lead);
            fact.put("before", redactor.redactPart(whole, start, start + lead.length()));
        }
        String trail = fact.path("after").asText();
        if (!trail.isEmpty() && after.contains(trail)) {
            int start = whole.indexOf(trail, before.length() + text.length());
            fact.put("after", redactor.redactPart(whole, start, start + trail.length()));
        }
    }
}
