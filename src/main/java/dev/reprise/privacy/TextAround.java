package dev.reprise.privacy;

import com.fasterxml.jackson.databind.node.ObjectNode;

/**
 * What stood on both sides of a text that was selected or read. It is more than the log keeps, since a long secret may
 * show as one only in all three together.
 */
public record TextAround(String before, String after) {
    /** Masks such a secret in the fact's {@code text}, and in the few words {@code before} and {@code after} it. */
    public void maskCutSecrets(ObjectNode fact, Redactor redactor) {
        String text = fact.path("text").asText();
        String whole = before + text + after;
        String masked = redactor.redactPart(whole, before.length(), before.length() + text.length());
        fact.put("text", masked);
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
        // Where it is pasted, nothing around it will tell what it is.
        if (fact.path("type").asText().equals("copy") && !masked.equals(redactor.redact(text))) {
            redactor.learn(text);
        }
    }
}
