package dev.reprise.privacy;

import java.util.List;

/** The one table that the Java and the JavaScript side must both get right. */
final class FieldNames {
    static final List<String> SECRET = split("""
            Password|password2|confirmPassword|user[password]|j_password|newpassword|Pass|user_pass|pwd|PIN|userPIN
            Enter your PIN|PIN code|OTP|2FA code|CVV2|card-cvc|Card number|ccNum|APIKey|api_key|x-api-key|apikey
            client_secret|accessToken|csrf_token|Security code|One-time code|Recovery phrase|SSN|ＰＡＳＳＷＯＲＤ
            Passwort wiederholen|Benutzerkennwort|Bestätigungscode|Mot de passe|Code de sécurité|Contraseña|Clave
            Código de verificación|Senha|Wachtwoord|Lösenord|Hasło|Heslo|Jelszó|Şifre|ŞİFRE|SIFRE|Şifrenizi girin
            Parolanız|PAROLANIZ|Doğrulama kodu|Kart numarası|KART NUMARASI|Пароль|Повтор пароля|Секретный ключ
            Κωδικός πρόσβασης|ΚΩΔΙΚΟΣ ΠΡΟΣΒΑΣΗΣ|كلمة المرور|סיסמה|पासवर्ड|รหัสผ่าน|Mật khẩu|Kata sandi
            请输入密码|短信验证码|新しいパスワード|ﾊﾟｽﾜｰﾄﾞ|暗証番号|PINコード|비밀번호 확인""");

    static final List<String> ORDINARY = split("""
            author|Authority|passenger|Passport country|compass|bypass|Boarding pass|Pass rate|shipping|spinner
            opinion|Pin to top|Pin this message|Map pin|postal code|ZIP code|promo code|Country code|Source code
            keyword|Key|Primary key|monkey|Secretary|Secret Santa|Token name|Max tokens|tokenizer|hotpot|Card title
            Name on card|Cardholder|Order number|Phone number|Email|username|Passwordless sign-in|Search|Comment
            Palabra clave|Parola chiave|Postleitzahl|Code postal|Posta kodu|Şirket|Anahtar kelime|Şifreleme türü
            Паром|Пинта|用户名|邮政编码|郵便番号|キーワード|우편번호|암호화 방식""");

    private FieldNames() {}

    private static List<String> split(String names) {
        return List.of(names.split("[|\n]"));
    }
}
