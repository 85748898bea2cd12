# .ci/installs runs these commands, without Docker.
FROM python:3.11-slim
WORKDIR /src
COPY pyproject.toml README.md ./
COPY webapp webapp
COPY content content
COPY translations translations
RUN pip install --quiet --no-cache-dir ".[postgres]"
ENV CAIRTEAN_DATA_DIR=/data
RUN install -d -o nobody -m 700 "$CAIRTEAN_DATA_DIR"
VOLUME /data
USER nobody
EXPOSE 8000
ENTRYPOINT ["cairtean", "serve", "--host", "0.0.0.0"]
